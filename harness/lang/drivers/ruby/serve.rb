# Answers many requests with one start of Ruby. Each is a fork, and none of the user's code runs in between.

module Gridjudge
  REPORTED = 111

  class << self
    def peak_kib
      File.read('/proc/self/status')[/VmHWM:\s*(\d+)/, 1]
    end

    # The first handler to be set is the last to run, so the file's own may still spoil the result.
    def call_in_child(code, request, memory)
      ending = nil
      Kernel.at_exit do
        [STDOUT, STDERR].each { |stream| stream.flush unless stream.closed? }
        if ending && !$!
          memory&.puts peak_kib
          report ending
          Process.exit!(REPORTED)
        end
      end
      guarded { ending = call(code, request) }
    end

    def run_in_child(code, request, words)
      path = File.join(ENV.fetch('TMPDIR'), 'input')
      File.binwrite(path, request)
      STDIN.reopen(path)
      File.delete(path)
      ARGV.replace(words)
      guarded { run_program(code) }
    end

    def serve(code)
      requests = STDIN.dup.binmode
      STDIN.reopen(File::NULL)
      peaks, memory = IO.pipe if SERVE == 'isolated'
      report 'ready'
      while (header = requests.gets)
        size, *words = header.split
        request = requests.read(size.to_i)
        child = Process.fork { NAME ? call_in_child(code, request, memory) : run_in_child(code, request, words) }
        status = Process.wait2(child)[1].exitstatus
        return unless status == REPORTED || (status && !NAME)

        report "exit #{status}" unless status == REPORTED
        report "done #{peaks.read_nonblock(64, exception: false).to_s.to_i}" if peaks
      end
    end
  end
end
