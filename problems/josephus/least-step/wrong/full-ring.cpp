// Wrong: plays the usual game on all n cities, without cutting off city 1 first.
#include <iostream>

#include "josephus.hpp"

int main() {
    for (int n; std::cin >> n && n != 0;) {
        int m = 1;
        while (rt::josephus_survivor(n, m) != 2) ++m;
        std::cout << m << '\n';
    }
}
