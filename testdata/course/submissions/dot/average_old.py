print(0 * len(input()))
