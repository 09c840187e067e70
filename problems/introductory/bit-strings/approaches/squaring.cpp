// Finds 2^n from the square of 2^(n / 2), so each round halves n.
#include <bits/stdc++.h>
using namespace std;

constexpr long long kModulus = 1'000'000'007;

long long power_of_two(int n) {
    if (n == 0) return 1;
    const long long root = power_of_two(n / 2);
    return root * root * (n % 2 == 1 ? 2 : 1) % kModulus;
}

int main() {
    int n;
    cin >> n;
    cout << power_of_two(n) << '\n';
}
