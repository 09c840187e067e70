// Pours always from A to B, or always from B to A, and takes the cheaper of the two. O(a + b).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int size[2], x;
    cin >> size[0] >> size[1] >> x;
    const string name[2] = {"A", "B"};
    int least = INT_MAX;
    vector<string> best;
    for (const int from : {0, 1}) {
        const int to = 1 - from;
        int water[2] = {0, 0}, cost = 0;
        vector<string> steps;
        for (int left = 2 * (size[0] + size[1]); left > 0 && water[0] != x; --left) {
            if (water[from] == 0) {
                cost += water[from] = size[from];
                steps.push_back("FILL " + name[from]);
            } else if (water[to] == size[to]) {
                cost += exchange(water[to], 0);
                steps.push_back("EMPTY " + name[to]);
            } else {
                const int litres = min(water[from], size[to] - water[to]);
                water[from] -= litres;
                water[to] += litres;
                cost += litres;
                steps.push_back("MOVE " + name[from] + ' ' + name[to]);
            }
        }
        if (water[0] != x || cost >= least) continue;
        least = cost;
        best = steps;
    }
    if (best.empty()) {
        cout << "-1\n";
        return 0;
    }
    cout << best.size() << ' ' << least << '\n';
    for (const string& step : best) cout << step << '\n';
}
