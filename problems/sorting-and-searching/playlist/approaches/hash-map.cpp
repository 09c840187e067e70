// The solution with a hash table. O(n^2) when the songs collide.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> songs(n);
    for (int& value : songs) cin >> value;
    unordered_map<int, int> after_last;
    int start = 0, longest = 0;
    for (int i = 0; i < n; ++i) {
        start = max(start, after_last[songs[i]]);
        after_last[songs[i]] = i + 1;
        longest = max(longest, i - start + 1);
    }
    cout << longest << '\n';
}
