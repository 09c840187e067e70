// Brute force: changes and adds up the elements one by one. O(NQ).
#include "brute.hpp"

#include <iostream>
#include <vector>

constexpr long long kModulus = 998'244'353;
constexpr int kReach = 5000;

int main() {
    int n, queries;
    std::cin >> n >> queries;
    toolkit::give_up_if(n > kReach || queries > kReach);
    std::vector<long long> a(n);
    for (long long& value : a) std::cin >> value;
    for (int type, begin, end; std::cin >> type >> begin >> end;) {
        if (type == 0) {
            long long b, c;
            std::cin >> b >> c;
            for (int i = begin; i < end; ++i) a[i] = (b * a[i] + c) % kModulus;
        } else {
            long long sum = 0;
            for (int i = begin; i < end; ++i) sum += a[i];
            std::cout << sum % kModulus << '\n';
        }
    }
}
