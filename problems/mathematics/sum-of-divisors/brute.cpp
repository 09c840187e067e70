// Brute force: tries every divisor of every number.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    long long n, sum = 0;
    cin >> n;
    toolkit::give_up_if(n > 5000);
    for (int i = 1; i <= n; ++i) {
        for (int d = 1; d <= i; ++d) sum += i % d == 0 ? d : 0;
    }
    cout << sum % 1'000'000'007 << '\n';
}
