// Keeps the list as vectors of up to 1024 elements, and skips whole ones. O(n sqrt n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<vector<int>> chunks(n / 1024 + 1);
    for (int i = 0, value; i < n && cin >> value; ++i) chunks[i / 1024].push_back(value);
    for (size_t p; cin >> p;) {
        auto chunk = chunks.begin();
        for (; chunk->size() < p; ++chunk) p -= chunk->size();
        cout << (*chunk)[p - 1] << ' ';
        chunk->erase(chunk->begin() + p - 1);
    }
    cout << '\n';
}
