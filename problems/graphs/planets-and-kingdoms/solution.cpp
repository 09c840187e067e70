// Planets and Kingdoms: Kosaraju's algorithm. O(n + m).
#include <bits/stdc++.h>
using namespace std;

constexpr int kSize = 100'001;
vector<int> leaving[kSize], entering[kSize], finished;
bool seen[kSize];
int kingdom[kSize], kingdoms;

void search(int planet) {
    if (seen[planet]) return;
    seen[planet] = true;
    for (const int next : leaving[planet]) search(next);
    finished.push_back(planet);
}

void claim(int planet) {
    if (kingdom[planet] != 0) return;
    kingdom[planet] = kingdoms;
    for (const int previous : entering[planet]) claim(previous);
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    while (m--) {
        int a, b;
        cin >> a >> b;
        leaving[a].push_back(b);
        entering[b].push_back(a);
    }
    for (int planet = 1; planet <= n; ++planet) search(planet);
    reverse(finished.begin(), finished.end());
    for (const int planet : finished) {
        if (kingdom[planet] != 0) continue;
        ++kingdoms;
        claim(planet);
    }
    cout << kingdoms << '\n';
    for (int planet = 1; planet <= n; ++planet)
        cout << kingdom[planet] << (planet < n ? ' ' : '\n');
}
