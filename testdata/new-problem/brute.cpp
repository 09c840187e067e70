// Brute force: stores the list, then adds it up. Return 77 on an input beyond reach.
#include <iostream>
#include <numeric>
#include <vector>

int main() {
    int count;
    std::cin >> count;
    std::vector<long long> values(count);
    for (long long& value : values) std::cin >> value;
    std::cout << std::accumulate(values.begin(), values.end(), 0LL) << '\n';
}
