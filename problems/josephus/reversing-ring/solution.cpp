// Reversing Ring: every k-th person leaves, and the direction reverses after every m of them.
// Counts from the gap that the last one left in an array. O(n^2) element moves.
#include <iostream>
#include <numeric>
#include <vector>

int main() {
    int people, step, period;
    std::cin >> people >> step >> period;
    std::vector<int> ring(people);
    std::iota(ring.begin(), ring.end(), 1);

    int gap = 0;  // the count starts between ring[gap - 1] and ring[gap]
    for (int gone = 0; gone < people; ++gone) {
        const int size = people - gone;
        const bool clockwise = gone / period % 2 == 0;
        const int shift = clockwise ? step - 1 : size - step % size;
        gap = (gap + shift) % size;
        std::cout << ring[gap] << '\n';
        ring.erase(ring.begin() + gap);
    }
}
