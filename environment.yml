# micromamba create -f environment.yml
# micromamba run -n roulette roulette
name: roulette
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget>=0.9.18
  - argon2-cffi>=23.1
  - argon2-cffi-bindings<26
  - beautifulsoup4>=4.12
  - click>=8.2
  - comm>=0.1.3
  - ipykernel>=7.3
  - ipywidgets>=8.1
  - jinja2>=3.1
  - jupyter_client>=8.9,<9
  - jupyter_server>=2.14,<3
  - jupyterlab>=4.2
  - latex2mathml>=3.77
  - markupsafe>=2.1
  - mistune>=3,<4
  - msgspec>=0.19
  - nbconvert<7.18
  - nbformat>=5.9
  - numpy>=2.0
  - platformdirs>=4.2
  - plotly>=6.0
  - polib>=1.2
  - psutil>=6.0
  - python-calamine>=0.3
  - pyuca>=1.2
  - pyzmq>=26
  - scipy>=1.13
  - segno>=1.6
  - tornado>=6.4.2,<7
  - tqdm>=4.66
  - traitlets>=5.7.1,<6
  - voila>=0.5.8,<0.6
  - pip
  - pip:
      # From pip, because conda-forge's may be too old.
      - xlsxwriter>=3.3.7,<4
      - -e .
