// Adds d * (n / d) for every d. O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    long long n, sum = 0;
    cin >> n;
    for (long long d = 1; d <= n; ++d) sum = (sum + n / d * d) % 1'000'000'007;
    cout << sum << '\n';
}
