// Each member in turn watches as many as possible of the movies that are left.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    list<pair<int, int>> movies(n);
    for (auto& [end, start] : movies) cin >> start >> end;
    movies.sort();
    while (k--) {
        int free_from = 0;
        for (auto movie = movies.begin(); movie != movies.end();) {
            if (movie->second < free_from) {
                ++movie;
            } else {
                free_from = movie->first;
                movie = movies.erase(movie);
            }
        }
    }
    cout << n - movies.size() << '\n';
}
