// Takes the largest coordinate for a distance that is never reached.
#include <bits/stdc++.h>
using namespace std;

const int kFar = 1'000'000;

struct Site {
    int x, y, id;  // the reserved sites have negative ids
};

vector<int> nearest;

// Tries the routes that touch the middle column, and leaves the range sorted by y instead of x.
void solve(vector<Site>::iterator begin, vector<Site>::iterator end) {
    if (end - begin == 1) return;
    const auto middle = begin + (end - begin) / 2;
    const int column = middle->x;
    solve(begin, middle);
    solve(middle, end);
    inplace_merge(begin, middle, end, [](Site a, Site b) { return a.y < b.y; });
    const auto sweep = [column](auto site, const auto& last, int direction) {
        for (int best = kFar; site != last; ++site) {
            const int across = abs(site->x - column), along = direction * site->y;
            if (site->id < 0) {
                best = min(best, across - along);
            } else {
                nearest[site->id] = min(nearest[site->id], best + across + along);
            }
        }
    };
    sweep(begin, end, 1);
    sweep(reverse_iterator(end), reverse_iterator(begin), -1);
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<Site> sites(n + m);
    for (int i = 0; i < n + m; ++i) {
        cin >> sites[i].x >> sites[i].y;
        sites[i].id = i - n;
    }
    sort(sites.begin(), sites.end(), [](Site a, Site b) { return a.x < b.x; });
    nearest.assign(m, kFar);
    solve(sites.begin(), sites.end());
    for (const int distance : nearest) cout << distance << ' ';
    cout << '\n';
}
