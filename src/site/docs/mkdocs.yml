# `build`, beside this file, gathers the pages and adds the table of contents.
site_name: Rocketmancer
use_directory_urls: false
theme:
  name: material
  custom_dir: theme
  font: false # they would come from another host
  favicon: icon.png
  logo: icon.png
  palette:
    scheme: slate
  features: [navigation.tabs]
extra:
  generator: false
extra_css: [manual.css, marks.css]
hooks: [marks.py]
markdown_extensions:
  - sane_lists
  - tables
  - pymdownx.highlight
  - pymdownx.superfences
  - toc:
      permalink: true
      # The same anchors as a code host gives the same headings.
      slugify: !!python/object/apply:pymdownx.slugs.slugify { kwds: { case: lower } }
