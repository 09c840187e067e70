a, b = map(float, input("Give me 2 numbers? ").split())
print("mean =", (a + b) / 2)
input("Press Enter to close")
