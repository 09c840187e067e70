// Accepts the projects in order of reward, whenever their days are free.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<array<int, 3>> projects(n);
    for (auto& [reward, first, last] : projects) cin >> first >> last >> reward;
    sort(projects.rbegin(), projects.rend());
    map<int, int> accepted;  // the first day, by the last
    long long total = 0;
    for (const auto& [reward, first, last] : projects) {
        const auto next = accepted.lower_bound(first);
        if (next != accepted.end() && next->second <= last) continue;
        accepted[last] = first;
        total += reward;
    }
    cout << total << '\n';
}
