version: 1
languages:
  shell: {extensions: [.sh], run: [sh, "{folder}/{main}"]}
