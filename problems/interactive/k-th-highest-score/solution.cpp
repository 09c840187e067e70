// K-th Highest Score: binary search on how many of the k highest are in team F. 36 questions.
#include <bits/stdc++.h>
using namespace std;

int score(char team, int i) {
    if (i == 0) return INT_MAX;
    cout << team << ' ' << i << endl;
    int reply;
    if (!(cin >> reply)) exit(0);
    return reply;
}

int main() {
    int n, k;
    cin >> n >> k;
    int low = max(0, k - n), high = min(k, n);
    while (low < high) {
        const int taken = (low + high) / 2;
        if (score('F', taken + 1) > score('S', k - taken)) {
            low = taken + 1;
        } else {
            high = taken;
        }
    }
    const int answer = min(score('F', low), score('S', k - low));
    cout << "! " << answer << endl;
}
