// Survivor: every k-th person of a ring of n leaves; who is left?
// Undoing a removal moves the survivor k seats on. O(n) time, O(1) memory.
#include <iostream>

int main() {
    int people, step;
    std::cin >> people >> step;
    int seat = 0;  // counted from whoever counts first
    for (int size = 2; size <= people; ++size) seat = (seat + step) % size;
    std::cout << seat + 1 << '\n';
}
