// Wrong: one table with a byte for every number, which is 477 MiB at the largest n.
#include <iostream>
#include <vector>

int main() {
    int limit, stride, first;
    std::cin >> limit >> stride >> first;
    std::vector<char> standing(limit + 1, 1);
    std::vector<long long> listed;
    int count = 0;
    for (long long p = 2; p <= limit; ++p) {
        if (!standing[p]) continue;
        for (long long multiple = p * p; multiple <= limit; multiple += p) standing[multiple] = 0;
        if (count++ % stride == first) listed.push_back(p);
    }
    std::cout << count << ' ' << listed.size() << '\n';
    for (const long long prime : listed) std::cout << prime << ' ';
    std::cout << '\n';
}
