# The Python in which programs and docstring examples run, and whose libraries' annotations are read.
channels: [conda-forge]
dependencies:
  - python=3.14
  - bubblewrap
  - numpy=2.4
  - pandas=3.0
  - matplotlib-base=3.10
  - scipy
  - seaborn-base
  - pillow
  - pip
  - pytest
  - requests
  - beautifulsoup4
  - pyyaml
  - jinja2
  - click
  - sympy
  - networkx
  - more-itertools
  - openpyxl
  - pytz
