// One pass for each different size, which finds the fewest copies of it that each sum needs.
// O(m + n sqrt(n)).
#include <bits/stdc++.h>
using namespace std;

vector<int> wishes[100001];
bool seen[100001];

int gather(int child) {
    if (exchange(seen[child], true)) return 0;
    int size = 1;
    for (const int other : wishes[child]) size += gather(other);
    return size;
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    for (int a, b; m-- && cin >> a >> b;) wishes[a].push_back(b), wishes[b].push_back(a);
    map<int, int> copies;
    for (int child = 1; child <= n; ++child) ++copies[gather(child)];
    copies.erase(0);
    vector<int> spare(n + 1, -1);  // copies left over after making this sum, or -1
    spare[0] = 0;
    for (const auto& [size, count] : copies) {
        for (int sum = 0; sum <= n; ++sum) {
            if (spare[sum] >= 0) {
                spare[sum] = count;
            } else if (sum >= size) {
                spare[sum] = max(-1, spare[sum - size] - 1);
            }
        }
    }
    for (int sum = 1; sum <= n; ++sum) cout << (spare[sum] >= 0);
    cout << '\n';
}
