first, second = map(float, input("Enter two numbers: ").split())
print(f"Average: {(first + second) / 2:.2f}")
