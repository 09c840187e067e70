// Takes each pair whose boy and girl are both free, and never changes its mind.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m, k;
    cin >> n >> m >> k;
    map<int, int> girl_of;
    vector<bool> taken(m + 1);
    while (k--) {
        int boy, girl;
        cin >> boy >> girl;
        if (!taken[girl] && girl_of.emplace(boy, girl).second) taken[girl] = true;
    }
    cout << girl_of.size() << '\n';
    for (const auto& [boy, girl] : girl_of) cout << boy << ' ' << girl << '\n';
}
