// Playlist: slide a window, and move its start past the last copy of each new song. O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    map<int, int> last_played;  // positions count from 1, so a new song gets 0
    int start = 1, longest = 0;
    for (int i = 1; i <= n; ++i) {
        int song;
        cin >> song;
        int& last = last_played[song];
        start = max(start, last + 1);
        last = i;
        longest = max(longest, i - start + 1);
    }
    cout << longest << '\n';
}
