// Josephus Permutation: in which order do n people leave a ring if every k-th one goes?
// Jumps to the next one by index and erases it. O(n^2) element moves.
#include <iostream>
#include <numeric>
#include <vector>

int main() {
    int people, step;
    std::cin >> people >> step;
    std::vector<int> ring(people);
    std::iota(ring.begin(), ring.end(), 1);

    std::cout << '<';
    int index = 0;
    for (int size = people; size > 0; --size) {
        index = (index + step - 1) % size;
        std::cout << ring[index] << (size > 1 ? ", " : ">\n");
        ring.erase(ring.begin() + index);
    }
}
