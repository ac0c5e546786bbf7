# Answers many requests with one start of Ruby.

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
        (Thread.list - [Thread.current]).each { |thread| thread.kill.join }
        [STDOUT, STDERR].each { |stream| stream.flush unless stream.closed? }
        if ending && !$!
          memory.puts peak_kib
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

    def each_request
      requests = STDIN.dup.binmode
      STDIN.reopen(File::NULL)
      report 'ready'
      while (header = requests.gets)
        size, *words = header.split
        yield requests.read(size.to_i), words
      end
    end

    # A search makes too many calls for a fork each, so what the file has set is taken back.
    def serve_here(code)
      main = TOPLEVEL_BINDING.receiver
      globals = TEXT.scan(/\$[a-z_]\w+|\$[a-z]/i).uniq - Kernel.global_variables.grep(/^\$(std|[A-Z_]{4})/).map(&:to_s)
      unset = RubyVM::InstructionSequence.compile(globals.map { |name| "#{name} = nil" }.join("\n"))
      constants = TEXT.scan(/\b[A-Z]\w*/).uniq
      each_request do |request|
        report call(code, request)
      rescue StandardError, SystemStackError, NoMemoryError => e
        report describe(e)
      ensure
        unset.eval
        main.instance_variables.each { |name| main.remove_instance_variable(name) }
        constants.each { |name| Object.__send__(:remove_const, name) if Object.const_source_location(name)&.first == PATH }
      end
    end

    # None of the user's code runs in this process.
    def serve_forked(code)
      peaks, memory = IO.pipe
      each_request do |request, words|
        child = Process.fork { NAME ? call_in_child(code, request, memory) : run_in_child(code, request, words) }
        status = Process.wait2(child)[1].exitstatus
        return unless status == REPORTED || (status && !NAME)

        report "exit #{status}" unless status == REPORTED
        report "done #{peaks.read_nonblock(64, exception: false).to_s.to_i}" if NAME
      end
    end

    def serve(code)
      NAME && SERVE != 'isolated' ? serve_here(code) : serve_forked(code)
    end
  end
end
