// Wrong: reverses after the first m departures and never again.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    int n, k, m;
    std::cin >> n >> k >> m;
    std::vector<int> line;  // in counting order
    for (int person = 1; person <= n; ++person) line.push_back(person);
    for (int departure = 1; departure <= n; ++departure) {
        std::rotate(line.begin(), line.begin() + k % line.size(), line.end());
        std::cout << line.back() << '\n';
        line.pop_back();
        if (departure == m) std::reverse(line.begin(), line.end());
    }
}
