// Makes the second pass along the teleporters themselves, from the planet that was finished first.
#include <bits/stdc++.h>
using namespace std;

vector<int> leaving[100'001], finished;
bool seen[100'001];
int kingdom[100'001], kingdoms;

void search(int planet) {
    if (exchange(seen[planet], true)) return;
    for (const int next : leaving[planet]) search(next);
    finished.push_back(planet);
}

void claim(int planet) {
    if (kingdom[planet] != 0) return;
    kingdom[planet] = kingdoms;
    for (const int next : leaving[planet]) claim(next);
}

int main() {
    int n, m;
    cin >> n >> m;
    while (m--) {
        int a, b;
        cin >> a >> b;
        leaving[a].push_back(b);
    }
    for (int planet = 1; planet <= n; ++planet) search(planet);
    for (const int planet : finished) {
        kingdoms += kingdom[planet] == 0;
        claim(planet);
    }
    cout << kingdoms << '\n';
    for (int planet = 1; planet <= n; ++planet)
        cout << kingdom[planet] << (planet < n ? ' ' : '\n');
}
