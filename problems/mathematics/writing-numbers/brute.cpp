// Brute force: writes the numbers until a digit runs out.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    long long n;
    cin >> n;
    toolkit::give_up_if(n > 1'000'000);
    array<int, 10> used{};
    for (int number = 1;; ++number) {
        for (const char digit : to_string(number)) {
            if (++used[digit - '0'] <= n) continue;
            cout << number - 1 << '\n';
            return 0;
        }
    }
}
