// Counts the copies in a hash table. O(n^2) when the values collide.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    unordered_map<int, int> copies;
    for (const int value : x) ++copies[value];
    long long ways = 1;
    for (const auto& [value, count] : copies) ways = ways * (count + 1) % 1'000'000'007;
    cout << ways - 1 << '\n';
}
