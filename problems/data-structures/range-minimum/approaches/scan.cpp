// Too slow: std::min_element on each range. O(NQ).
#include <algorithm>
#include <iostream>

int values[500'000];

int main() {
    int n, queries;
    std::cin >> n >> queries;
    for (int index = 0; index < n; ++index) std::cin >> values[index];
    for (int begin, end; std::cin >> begin >> end;) {
        std::cout << *std::min_element(values + begin, values + end) << '\n';
    }
}
