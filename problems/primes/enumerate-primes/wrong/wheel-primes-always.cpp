// Wrong: adds 2, 3 and 5, which the wheel leaves out, without comparing them with n.
#include <iostream>
#include <vector>

#include "segmented_sieve.hpp"

int main() {
    int limit, stride, first;
    std::cin >> limit >> stride >> first;
    std::vector<long long> listed;
    int count = 0;
    const auto take = [&](long long prime) {
        if (count++ % stride == first) listed.push_back(prime);
    };
    for (const int prime : {2, 3, 5}) take(prime);
    rt::for_each_prime(limit, [&](long long prime) {
        if (prime > 5) take(prime);
    });
    std::cout << count << ' ' << listed.size() << '\n';
    for (const long long prime : listed) std::cout << prime << ' ';
    std::cout << '\n';
}
