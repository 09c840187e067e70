// Brute force: looks at every element of every range. O(NQ).
#include "brute.hpp"

#include <iostream>
#include <vector>

constexpr int kReach = 10'000;

int main() {
    int n, queries;
    std::cin >> n >> queries;
    toolkit::give_up_if(n > kReach || queries > kReach);
    std::vector<int> a(n);
    for (int& value : a) std::cin >> value;
    for (int begin, end; std::cin >> begin >> end;) {
        int smallest = a[begin];
        for (int i = begin; i < end; ++i) {
            if (a[i] < smallest) smallest = a[i];
        }
        std::cout << smallest << '\n';
    }
}
