// Brute force: writes every number in binary. O(n log n).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    long long n;
    cin >> n;
    toolkit::give_up_if(n > 5'000'000);
    long long ones = 0;
    for (long long number = 1; number <= n; ++number) {
        for (long long rest = number; rest > 0; rest /= 2) ones += rest % 2;
    }
    cout << ones << '\n';
}
