import threading


def rounds(a, b):
    return 0 if a == b else 1 + rounds((a + 1) // 2, (b + 1) // 2)


def main():
    _, a, b = map(int, input().split())
    print(rounds(a, b))


threading.stack_size(64 << 20)
threading.Thread(target=main).start()
