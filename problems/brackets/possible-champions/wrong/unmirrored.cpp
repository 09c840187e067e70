// Wrong: reverses the string into a heap, but still takes the left child for the lower teams.
#include <iostream>
#include <string>
#include <vector>

int main() {
    int rounds, changes;
    std::string results;
    std::cin >> rounds >> results >> changes;
    std::string heap = ' ' + std::string(results.rbegin(), results.rend());
    std::vector<int> count(2 << rounds, 1);
    const auto recount = [&](int node) {
        count[node] = heap[node] == '?' ? count[2 * node] + count[2 * node + 1]
                                        : count[2 * node + heap[node] - '0'];
    };
    for (int node = (1 << rounds) - 1; node > 0; --node) recount(node);
    for (int game; changes > 0 && std::cin >> game; --changes) {
        std::cin >> heap[(1 << rounds) - game];
        for (int node = (1 << rounds) - game; node > 0; node /= 2) recount(node);
        std::cout << count[1] << '\n';
    }
}
