// Keeps the lights in a sorted vector, and goes through it after each one. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int x, n;
    cin >> x >> n;
    vector<int> lights(n);
    for (int& value : lights) cin >> value;
    vector<int> cuts{0, x};
    for (const int light : lights) {
        cuts.insert(lower_bound(cuts.begin(), cuts.end(), light), light);
        int longest = 0;
        for (size_t i = 1; i < cuts.size(); ++i) longest = max(longest, cuts[i] - cuts[i - 1]);
        cout << longest << ' ';
    }
    cout << '\n';
}
