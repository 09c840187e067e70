// Looks up earlier prefix sums in a hash table. O(n^2) when they collide.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, x;
    cin >> n >> x;
    vector<int> a(n);
    for (int& value : a) cin >> value;
    unordered_set<long long> seen;
    long long prefix = 0, matches = 0;
    for (const int value : a) {
        seen.insert(prefix);
        prefix += value;
        matches += seen.count(prefix - x);
    }
    cout << matches << '\n';
}
