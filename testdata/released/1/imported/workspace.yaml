version: 1
file: main.sh
title: imported
url: https://example.org/1
limits:
  time: 2.0
  memory: 64
