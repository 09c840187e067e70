// Brute force: measures every stretch after each light. O(n^2).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int x, n;
    cin >> x >> n;
    toolkit::give_up_if(n > 3000);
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
