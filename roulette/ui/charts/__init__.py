"""The product's charts: functions from data to Plotly figures."""
