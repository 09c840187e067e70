// Sorting gives each song's next copy. A run ends at the first next copy of any of its songs.
// O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> songs(n);
    for (int& value : songs) cin >> value;
    vector<pair<int, int>> plays(n);
    for (int i = 0; i < n; ++i) plays[i] = {songs[i], i};
    sort(plays.begin(), plays.end());
    vector<int> next_copy(n, n);
    for (int i = 1; i < n; ++i) {
        if (plays[i - 1].first == plays[i].first) next_copy[plays[i - 1].second] = plays[i].second;
    }
    int end = n, longest = 0;
    for (int i = n - 1; i >= 0; --i) {
        end = min(end, next_copy[i]);
        longest = max(longest, end - i);
    }
    cout << longest << '\n';
}
