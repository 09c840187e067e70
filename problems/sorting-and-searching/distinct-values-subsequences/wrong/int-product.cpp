// Multiplies in 32 bits, and reduces too late.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    map<int, int> copies;
    for (const int value : x) ++copies[value];
    int ways = 1;
    for (const auto& [value, count] : copies) ways = ways * (count + 1) % 1'000'000'007;
    cout << ways - 1 << '\n';
}
