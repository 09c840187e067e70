// Good and Bad: the least step that removes the last k of 2k people before any of the first k.
// Tries each step on ranks alone, once for each k: 4.4 million short tests at most.
#include <iostream>
#include <vector>

const int kMostGood = 13;

bool spares_the_good(int good, int step) {
    int rank = 0;
    for (int size = 2 * good; size > good; --size) {
        rank = (rank + step - 1) % size;
        if (rank < good) return false;  // the good keep the lowest ranks throughout
    }
    return true;
}

int main() {
    std::vector<int> least_step(kMostGood + 1, 1);
    for (int good; std::cin >> good && good != 0;) {
        int& step = least_step[good];  // a repeated question finds the answer already here
        while (!spares_the_good(good, step)) ++step;
        std::cout << step << '\n';
    }
}
