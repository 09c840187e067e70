// Finds the exponent of each prime in the answer by Legendre's formula. O(n log log n).
#include <bits/stdc++.h>
using namespace std;

int in_factorial(int n, int prime) {
    return n < prime ? 0 : n / prime + in_factorial(n / prime, prime);
}

int main() {
    string s;
    cin >> s;
    const int n = s.size();
    array<int, 26> counts{};
    for (const char letter : s) ++counts[letter - 'a'];
    vector<bool> composite(n + 1);
    long long strings = 1;
    for (int prime = 2; prime <= n; ++prime) {
        if (composite[prime]) continue;
        for (int multiple = prime; multiple <= n; multiple += prime) composite[multiple] = true;
        int exponent = in_factorial(n, prime);
        for (const int times : counts) exponent -= in_factorial(times, prime);
        while (exponent--) strings = strings * prime % 1'000'000'007;
    }
    cout << strings << '\n';
}
