# The Python that `npm run bench -- --check` runs programs in, with libraries at the versions that the app loads.
channels: [conda-forge]
dependencies:
  - python=3.14
  - bubblewrap
  - coverage
  - numpy=2.4
  - pandas=3.0
  - matplotlib-base=3.10
  - scipy
  - scikit-learn
  - seaborn-base
  - pillow
  - pytest
  - requests
  - beautifulsoup4
  - lxml
  - pyyaml
  - jinja2
  - sympy
  - networkx
  - openpyxl
  - pytz
