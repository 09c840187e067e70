// Jumps to just after a song's last copy even when that lies before the window.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> songs(n);
    for (int& value : songs) cin >> value;
    map<int, int> last;
    int start = 0, longest = 0;
    for (int i = 0; i < n; ++i) {
        if (last.count(songs[i])) start = last[songs[i]] + 1;
        last[songs[i]] = i;
        longest = max(longest, i - start + 1);
    }
    cout << longest << '\n';
}
