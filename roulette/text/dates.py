"""Dates as people read them. The months' names and the order of the parts come from the catalogue."""

from datetime import date, datetime

from roulette.text.messages import Message, message_in

_MONTHS = (
    message_in("month", "Jan"),
    message_in("month", "Feb"),
    message_in("month", "Mar"),
    message_in("month", "Apr"),
    message_in("month", "May"),
    message_in("month", "Jun"),
    message_in("month", "Jul"),
    message_in("month", "Aug"),
    message_in("month", "Sep"),
    message_in("month", "Oct"),
    message_in("month", "Nov"),
    message_in("month", "Dec"),
)


def day_text(day: date) -> Message:
    """
    >>> day_text(date(2025, 3, 7))
    '7 Mar 2025'
    """
    return message_in(
        "date", "{day} {month} {year}", day=day.day, month=_MONTHS[day.month - 1], year=day.year
    )


def moment_text(moment: datetime) -> Message:
    """
    >>> moment_text(datetime(2025, 3, 7, 9, 5))
    '7 Mar 2025, 09:05'
    """
    hour, minute = f"{moment:%H}", f"{moment:%M}"
    return message_in("date", "{date}, {hour}:{minute}", date=day_text(moment), hour=hour, minute=minute)
