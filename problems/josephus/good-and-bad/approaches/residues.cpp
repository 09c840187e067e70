// Searches classes of m instead of single values, refining the modulus with each removal.
#include <iostream>
#include <numeric>
#include <vector>

struct Search {
    int good;
    long long best = 1LL << 40;  // above the least common multiple of all ring sizes

    // Every m = least + i * period has so far removed only bad people, and the same ones. Of the
    // bad still present, `ahead` come before person 1 in the next count.
    void refine(int bad, int ahead, long long least, long long period) {
        if (bad == 0) {
            best = least;
            return;
        }
        const int size = good + bad;
        const long long finer = std::lcm<long long>(period, size);
        for (long long m = least; m <= finer && m < best; m += period) {
            const int after_victim = static_cast<int>(((ahead - m) % size + size) % size);
            if (after_victim < bad) refine(bad - 1, after_victim, m, finer);
        }
    }
};

int main() {
    std::vector<long long> answers(14);
    for (int k; std::cin >> k && k != 0;) {
        if (answers[k] == 0) {
            Search search{k};
            search.refine(k, 0, 1, 1);
            answers[k] = search.best;
        }
        std::cout << answers[k] << '\n';
    }
}
