// Chooses a position for each value, and lets the other positions hold anything.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    long long ways = 1;
    for (int i = 0; i < n; ++i) ways = ways * (i < k ? n - i : k) % 1'000'000'007;
    cout << ways << '\n';
}
