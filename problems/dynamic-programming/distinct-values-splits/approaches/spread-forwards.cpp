// Each prefix adds its ways to all those that one more piece reaches, in a difference array.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    const long long modulus = 1'000'000'007;
    int n;
    cin >> n;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    vector<int> sorted = x;
    sort(sorted.begin(), sorted.end());
    for (int& value : x) value = lower_bound(sorted.begin(), sorted.end(), value) - sorted.begin();
    vector<bool> in_piece(n);
    vector<long long> change(n + 2);
    change[1] = -1;
    long long ways = 1;
    for (int i = 0, end = 0; i < n; ++i) {
        while (end < n && !in_piece[x[end]]) in_piece[x[end++]] = true;
        change[i + 1] += ways;
        change[end + 1] -= ways;
        ways = (ways + change[i + 1]) % modulus;
        in_piece[x[i]] = false;
    }
    cout << (ways + modulus) % modulus << '\n';
}
