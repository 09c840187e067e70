// The solution with a hash table. O(n^2) when the prefix sums collide.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, x;
    cin >> n >> x;
    vector<int> a(n);
    for (int& value : a) cin >> value;
    unordered_map<long long, int> occurrences;
    long long prefix = 0, matches = 0;
    for (const int value : a) {
        ++occurrences[prefix];
        prefix += value;
        matches += occurrences[prefix - x];
    }
    cout << matches << '\n';
}
